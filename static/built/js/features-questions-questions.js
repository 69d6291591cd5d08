import{a as o,b as r}from"./chunk-CTL6OBN2.js";import"./chunk-KCVE3DHO.js";import"./chunk-XSF4YIF7.js";import"./chunk-GNNQZ3YE.js";export{r as questionView,o as remedies};
