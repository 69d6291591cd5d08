import{O as a}from"./chunk-MVXXWJ5X.js";import"./chunk-3T33COAE.js";import"./chunk-HMETZBCK.js";export{a as openRoom};
