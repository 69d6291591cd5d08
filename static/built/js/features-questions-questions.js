import{a as o,b as r}from"./chunk-2Q4NYCCW.js";import"./chunk-7LTE3VAO.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{r as questionView,o as remedies};
