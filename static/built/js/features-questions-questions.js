import{a as o,b as r}from"./chunk-SWTU4C34.js";import"./chunk-AYZ2ZOWD.js";import"./chunk-XSF4YIF7.js";import"./chunk-GNNQZ3YE.js";export{r as questionView,o as remedies};
