import{I as a}from"./chunk-L3PZ4RML.js";import"./chunk-VWFM7YTY.js";import"./chunk-65FGLUYV.js";import"./chunk-GX6HFPI4.js";export{a as openRoom};
