import{J as a}from"./chunk-YTUGNFZH.js";import"./chunk-SLFAMGAS.js";import"./chunk-TOKIEYH5.js";import"./chunk-4IFE3ZDW.js";import"./chunk-6TMLLMMU.js";export{a as openRoom};
