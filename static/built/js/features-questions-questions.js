import{a as o,b as r}from"./chunk-Z65FXQFG.js";import"./chunk-JDDYAQFY.js";import"./chunk-TO25IO5B.js";import"./chunk-PHKR2ZWV.js";export{r as questionView,o as remedies};
