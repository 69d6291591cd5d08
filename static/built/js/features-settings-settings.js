import{a as o,b as r}from"./chunk-OO4TQP7I.js";import"./chunk-5BW3DUQQ.js";import"./chunk-TO25IO5B.js";import"./chunk-PHKR2ZWV.js";export{r as openSettings,o as preference};
