import{a as o,b as r}from"./chunk-SSMUU36T.js";import"./chunk-VB6HKU4T.js";import"./chunk-3T33COAE.js";import"./chunk-HMETZBCK.js";export{r as questionView,o as remedies};
