import{a as o,b as r}from"./chunk-7OUER6S3.js";import"./chunk-NOGEW4PU.js";import"./chunk-QI3APKAL.js";import"./chunk-T327PQDB.js";export{r as questionView,o as remedies};
