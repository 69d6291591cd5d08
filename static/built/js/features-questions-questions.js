import{a as o,b as r}from"./chunk-VIVUI4BE.js";import"./chunk-AMLO5A3T.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{r as questionView,o as remedies};
