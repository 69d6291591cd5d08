import{a as o,b as r}from"./chunk-UPIFE6FW.js";import"./chunk-FMWMFQLY.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{r as questionView,o as remedies};
