import{a as o,b as r}from"./chunk-VZ4EXZON.js";import"./chunk-XNT2WDRU.js";import"./chunk-V243JVUV.js";import"./chunk-HMETZBCK.js";export{r as questionView,o as remedies};
