import{a as o,b as r}from"./chunk-IGQE4OQ7.js";import"./chunk-L3PZ4RML.js";import"./chunk-VWFM7YTY.js";import"./chunk-65FGLUYV.js";import"./chunk-GX6HFPI4.js";export{r as questionView,o as remedies};
