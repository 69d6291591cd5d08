import{a as o,b as r}from"./chunk-5V4I7PFS.js";import"./chunk-PSZBAZLJ.js";import"./chunk-QWQ7AAMY.js";import"./chunk-7LNRIFTP.js";export{r as openSettings,o as preference};
