import{a as o,b as r}from"./chunk-5LFTEZHI.js";import"./chunk-T24WRYXU.js";import"./chunk-XSF4YIF7.js";import"./chunk-GNNQZ3YE.js";export{r as questionView,o as remedies};
