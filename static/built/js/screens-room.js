import{J as a}from"./chunk-H5WR27VE.js";import"./chunk-TO25IO5B.js";import"./chunk-PHKR2ZWV.js";export{a as openRoom};
