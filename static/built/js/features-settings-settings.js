import{a as o,b as r}from"./chunk-GYEXKTGJ.js";import"./chunk-LB6IHW63.js";import"./chunk-XSF4YIF7.js";import"./chunk-GNNQZ3YE.js";export{r as openSettings,o as preference};
