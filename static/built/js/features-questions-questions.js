import{a as o,b as r}from"./chunk-5YE6FLVH.js";import"./chunk-VLCETWMA.js";import"./chunk-XSF4YIF7.js";import"./chunk-GNNQZ3YE.js";export{r as questionView,o as remedies};
