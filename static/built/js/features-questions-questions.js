import{a as o,b as r}from"./chunk-2BV6WI7Z.js";import"./chunk-FC4ASMHP.js";import"./chunk-3T33COAE.js";import"./chunk-HMETZBCK.js";export{r as questionView,o as remedies};
