import{a as o,b as r}from"./chunk-MOYOD65Z.js";import"./chunk-7JDQLSHE.js";import"./chunk-QI3APKAL.js";import"./chunk-T327PQDB.js";export{r as openSettings,o as preference};
