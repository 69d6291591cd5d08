import{a as o,b as r}from"./chunk-MCW3EVXH.js";import"./chunk-XNT2WDRU.js";import"./chunk-V243JVUV.js";import"./chunk-HMETZBCK.js";export{r as openSettings,o as preference};
