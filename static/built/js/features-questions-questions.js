import{a as o,b as r}from"./chunk-W4Y4TVGS.js";import"./chunk-UPYACWU3.js";import"./chunk-XSF4YIF7.js";import"./chunk-GNNQZ3YE.js";export{r as questionView,o as remedies};
