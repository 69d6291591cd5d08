import{a as o,b as r}from"./chunk-3AANHAG4.js";import"./chunk-KPIFAOUA.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{r as questionView,o as remedies};
