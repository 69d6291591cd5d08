import{a as o,b as r}from"./chunk-IMBIK4AK.js";import"./chunk-UH2HZUAH.js";import"./chunk-QCAYZRCW.js";import"./chunk-26354C6C.js";export{r as questionView,o as remedies};
