import{a as o,b as r}from"./chunk-RKS5U3TR.js";import"./chunk-LB6IHW63.js";import"./chunk-XSF4YIF7.js";import"./chunk-GNNQZ3YE.js";export{r as questionView,o as remedies};
