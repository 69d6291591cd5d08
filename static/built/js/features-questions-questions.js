import{a as o,b as r}from"./chunk-QL4DBYHZ.js";import"./chunk-7G4PG4DB.js";import"./chunk-XSF4YIF7.js";import"./chunk-GNNQZ3YE.js";export{r as questionView,o as remedies};
