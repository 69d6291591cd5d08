import{a as o,b as r}from"./chunk-7TNGYNUG.js";import"./chunk-MVXXWJ5X.js";import"./chunk-3T33COAE.js";import"./chunk-HMETZBCK.js";export{r as questionView,o as remedies};
