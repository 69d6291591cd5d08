import{a as o,b as r}from"./chunk-R6JV7S7P.js";import"./chunk-ZLBAVJZQ.js";import"./chunk-QWQ7AAMY.js";import"./chunk-7LNRIFTP.js";export{r as questionView,o as remedies};
