import{a as o,b as r}from"./chunk-3K6QCZ7N.js";import"./chunk-ZJKLAS2E.js";import"./chunk-IYNQL2DR.js";import"./chunk-WWULI2DZ.js";import"./chunk-3OA3UFPA.js";export{r as questionView,o as remedies};
