import{a as o,b as r}from"./chunk-N4GE4N4P.js";import"./chunk-2MFYLWA7.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{r as questionView,o as remedies};
