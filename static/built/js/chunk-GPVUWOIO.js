import{Qa as a,Ra as e}from"./chunk-2SZFOSJA.js";function A({code:m,count:s,piece:n,text:o}){let r=`why.${m}`,i=e(r,{count:s,form:s,piece:n&&a(n)});return i===r?o:i}export{A as a};
