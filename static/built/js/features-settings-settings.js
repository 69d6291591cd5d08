import{a as o,b as r}from"./chunk-23UWL6B5.js";import"./chunk-VB6HKU4T.js";import"./chunk-3T33COAE.js";import"./chunk-HMETZBCK.js";export{r as openSettings,o as preference};
