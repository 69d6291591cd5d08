import{a as o,b as r}from"./chunk-SJVXM3SI.js";import"./chunk-5BW3DUQQ.js";import"./chunk-TO25IO5B.js";import"./chunk-PHKR2ZWV.js";export{r as questionView,o as remedies};
