import{a as o,b as r}from"./chunk-AFP6MTHQ.js";import"./chunk-3J6MSLJO.js";import"./chunk-UC7ZE2IK.js";import"./chunk-BLMDN5ZV.js";import"./chunk-2SZFOSJA.js";export{r as questionView,o as remedies};
