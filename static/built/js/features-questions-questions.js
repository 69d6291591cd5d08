import{a as o,b as r}from"./chunk-P2XPYZX3.js";import"./chunk-PSZBAZLJ.js";import"./chunk-QWQ7AAMY.js";import"./chunk-7LNRIFTP.js";export{r as questionView,o as remedies};
