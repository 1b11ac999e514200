//# allFunctionsCalledOnLoad
import{Oc as t,Zd as e,b as n,qe as o}from"./chunk-6NGWDYDK.js";function C({title:i,back:r,children:l}){return e(n,{children:[r&&e(o,{kind:"quiet",icon:t,href:r.href,label:r.label}),e("h2",{class:"grow",children:i}),l]})}export{C as a};
