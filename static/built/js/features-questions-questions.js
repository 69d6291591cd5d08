import{a as o,b as r}from"./chunk-7XOEN4DM.js";import"./chunk-DYMBTZ6J.js";import"./chunk-F3AR43EI.js";import"./chunk-67NU3UY5.js";import"./chunk-QDC2GOZA.js";export{r as questionView,o as remedies};
