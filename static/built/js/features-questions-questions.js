import{a as o,b as r}from"./chunk-7CJVGG5O.js";import"./chunk-H5WR27VE.js";import"./chunk-TO25IO5B.js";import"./chunk-PHKR2ZWV.js";export{r as questionView,o as remedies};
