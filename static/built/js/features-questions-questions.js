import{a as o,b as r}from"./chunk-LPT2VG6J.js";import"./chunk-JGWMBMYK.js";import"./chunk-QI3APKAL.js";import"./chunk-T327PQDB.js";export{r as questionView,o as remedies};
