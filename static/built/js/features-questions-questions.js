import{a as o,b as r}from"./chunk-RLH7FXU6.js";import"./chunk-RZWLGCSI.js";import"./chunk-52NQBEA4.js";import"./chunk-UYTCAF72.js";import"./chunk-WKSDA7HL.js";export{r as questionView,o as remedies};
