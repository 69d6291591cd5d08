import{J as a}from"./chunk-PTVR4KTW.js";import"./chunk-NCHOVIPB.js";import"./chunk-UTEEMY3C.js";import"./chunk-JM6HWENG.js";import"./chunk-NDUDLHHN.js";export{a as openRoom};
