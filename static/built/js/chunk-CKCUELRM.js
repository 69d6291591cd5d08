import{Ta as a,Ua as e}from"./chunk-3OA3UFPA.js";function g({code:i,count:s,piece:o,text:m}){let r=`why.${i}`,t=e(r,{count:s,form:s,piece:o&&a(o)});return t===r?m:t}export{g as a};
