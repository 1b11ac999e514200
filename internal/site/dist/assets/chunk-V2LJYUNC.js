//# allFunctionsCalledOnLoad
import{a as i,c as n}from"./chunk-XPBDOK7Y.js";import{Ra as t,cc as a,k as r,q as e,sc as o,xc as m}from"./chunk-6NGWDYDK.js";async function E(s,p,d){let l=o.peek(),c={player:r(m),habit:d,game:{...s,review:p}};try{let f=await r(()=>n(()=>t(c)));if(o.peek()!==l)return;i(...f.map(y=>({drill:y})))}catch{a({text:e("drill.not-made")})}}export{E as a};
