import{a as o,b as r}from"./chunk-3VFBALB3.js";import"./chunk-UH2HZUAH.js";import"./chunk-QCAYZRCW.js";import"./chunk-26354C6C.js";export{r as openSettings,o as preference};
