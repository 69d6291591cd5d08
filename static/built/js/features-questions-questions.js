import{a as o,b as r}from"./chunk-BMNP67JR.js";import"./chunk-GUSFKYKG.js";import"./chunk-QI3APKAL.js";import"./chunk-T327PQDB.js";export{r as questionView,o as remedies};
