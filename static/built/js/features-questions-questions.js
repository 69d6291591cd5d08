import{a as o,b as r}from"./chunk-OIDAB6K6.js";import"./chunk-72PXUSHA.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{r as questionView,o as remedies};
