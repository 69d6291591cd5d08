import{a as o,b as r}from"./chunk-GCS4LB4K.js";import"./chunk-5SKOBV3B.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{r as questionView,o as remedies};
