import{I as a}from"./chunk-BLSDOPKD.js";import"./chunk-LOYVZQXX.js";import"./chunk-Y476Z5NS.js";import"./chunk-VDPEHQ57.js";import"./chunk-GIJIKP57.js";export{a as openRoom};
