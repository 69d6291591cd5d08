import{a as o,b as r}from"./chunk-DQL4IWJ5.js";import"./chunk-7JDQLSHE.js";import"./chunk-QI3APKAL.js";import"./chunk-T327PQDB.js";export{r as questionView,o as remedies};
