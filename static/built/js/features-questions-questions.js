import{a as o,b as r}from"./chunk-EFYG5S6R.js";import"./chunk-6AJYSWUO.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{r as questionView,o as remedies};
