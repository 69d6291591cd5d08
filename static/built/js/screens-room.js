import{N as a}from"./chunk-QYNBZ6FL.js";import"./chunk-3OH27QFD.js";import"./chunk-UTEEMY3C.js";import"./chunk-JM6HWENG.js";import"./chunk-NDUDLHHN.js";export{a as openRoom};
