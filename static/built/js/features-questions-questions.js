import{a as o,b as r}from"./chunk-JAJENXRY.js";import"./chunk-NND6G4T5.js";import"./chunk-IOSAAJQA.js";import"./chunk-UVMM5TTC.js";import"./chunk-Y2FCIHQP.js";export{r as questionView,o as remedies};
