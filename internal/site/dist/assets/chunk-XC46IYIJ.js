//# allFunctionsCalledOnLoad
import{a as i,c as n}from"./chunk-57IFOECL.js";import{Da as t,Ib as o,Nb as m,k as r,p as e,ub as a}from"./chunk-MNX7IVN3.js";async function E(s,p,d){let l=o.peek(),c={player:r(m),habit:d,game:{...s,review:p}};try{let f=await r(()=>n(()=>t(c)));if(o.peek()!==l)return;i(...f.map(y=>({drill:y})))}catch{a({text:e("drill.not-made")})}}export{E as a};
